feelbench_layer(balance)

target_link_libraries(balance PUBLIC simcore Threads::Threads PRIVATE Boost::headers Eigen3::Eigen NLopt::nlopt_cxx)
target_precompile_headers(balance PRIVATE ${FEELBENCH_STANDARD_HEADERS})

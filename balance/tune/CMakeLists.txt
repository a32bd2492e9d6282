target_sources(balance PRIVATE Goal.cpp Search.cpp Surface.cpp)
target_link_libraries(balance PRIVATE NLopt::nlopt_cxx)

feelbench_layer(simcore)

add_subdirectory(games/tunnel/unity)

target_link_libraries(simcore PUBLIC fmt::fmt PRIVATE bullet Eigen3::Eigen PkgConfig::utf8proc PkgConfig::xxHash)
target_precompile_headers(simcore PRIVATE ${FEELBENCH_STANDARD_HEADERS} <LinearMath/btTransform.h>)

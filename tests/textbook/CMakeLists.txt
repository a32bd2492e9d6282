# The tunnel game written the ordinary Bullet way: the baseline for speed, and a second opinion on geometry.
add_library(textbook STATIC BulletShapes.cpp TextbookPort.cpp)
target_include_directories(textbook PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(textbook PUBLIC simcore bullet)

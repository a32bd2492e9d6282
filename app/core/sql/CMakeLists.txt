target_sources(app_core PRIVATE
    Events.cpp
    Permissions.cpp
    ReadOnlyQuery.cpp
    SqlGuide.cpp
    SqlResult.cpp)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/csharp csharp/*.cs)
foreach(script ${scripts})
    file(READ csharp/${script} text)
    string(APPEND script_texts "{\"${script}\", R\"csharp(${text})csharp\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS csharp/${script})
endforeach()
configure_file(SharedScripts.cpp.in SharedScripts.cpp @ONLY)

target_sources(presets PRIVATE
    AssetFile.cpp
    BalanceClass.cpp
    Export.cpp
    Ledger.cpp
    Shortfalls.cpp
    WiringClass.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/SharedScripts.cpp)

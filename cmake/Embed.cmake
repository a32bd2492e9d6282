# feelbench_embed_scripts(TARGET SOURCE) makes SOURCE from SOURCE.in, with the path and text of each C# file
# under csharp/ in place of @script_texts@.
function(feelbench_embed_scripts target source)
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/csharp csharp/*.cs)
    foreach(script ${scripts})
        file(READ csharp/${script} text)
        string(APPEND script_texts "{\"${script}\", R\"csharp(${text})csharp\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS csharp/${script})
    endforeach()
    configure_file(${source}.in ${source} @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${source})
endfunction()

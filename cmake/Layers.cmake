# feelbench_layer(TARGET SOURCES...) makes the current folder a library.
#
# Includes are written from the top of the project, "simcore/run/Run.h", but a layer publishes only
# a link to its own folder. Including a layer that you do not depend on therefore fails to compile.
function(feelbench_layer target)
    add_library(${target} STATIC ${ARGN})

    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    set(root ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} RESULT failure SYMBOLIC)
    if(failure) # Windows without the right to make links
        set(root ${PROJECT_SOURCE_DIR})
    endif()
    target_include_directories(${target} PUBLIC ${root})
endfunction()

set(FEELBENCH_STANDARD_HEADERS
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <span>
    <string> <vector> <fmt/format.h>)
set(FEELBENCH_WIDGET_HEADERS
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu> <QPainter> <QTimer> <QToolButton> <qevent.h>)

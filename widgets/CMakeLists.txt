feelbench_layer(widgets
    Actions.cpp
    Convert.cpp
    NoticeBar.cpp
    PresetList.cpp
    Theme.cpp
    Timeline.cpp
    audio/Mixer.cpp
    audio/Speaker.cpp
    charts/ChartExport.cpp
    charts/ChartGrid.cpp
    charts/ChartPanel.cpp
    charts/Legend.cpp
    charts/Plot.cpp
    charts/QtCanvas.cpp
    gamepad/Gamepads.cpp
    inspector/Editors.cpp
    inspector/Inspector.cpp
    inspector/ParamRow.cpp
    inspector/StepChart.cpp
    inspector/StepEditor.cpp
    inspector/Steps.cpp
    preview/BatchPool.cpp
    preview/FrameGraph.cpp
    preview/HudLayer.cpp
    preview/HudPainter.cpp
    preview/Materials.cpp
    preview/Preview.cpp
    preview/SceneWindow.cpp
    scope/FigureTable.cpp
    scope/TraceView.cpp
    tables/DifferenceDialog.cpp
    tables/RunsModel.cpp)

target_sources(widgets PRIVATE widgets.qrc)
set_target_properties(widgets PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(widgets
    PUBLIC balance presets telemetry Qt6::Widgets
    PRIVATE Qt6::3DCore Qt6::3DRender Qt6::Charts SDL2::SDL2)
target_precompile_headers(widgets PRIVATE ${FEELBENCH_STANDARD_HEADERS} ${FEELBENCH_WIDGET_HEADERS})

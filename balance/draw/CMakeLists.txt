target_sources(balance PRIVATE
    Axes.cpp
    Canvas.cpp
    ChartCsv.cpp
    Drawing.cpp
    Heat.cpp
    Labels.cpp
    Layout.cpp
    Lettering.cpp
    Marks.cpp
    Probe.cpp
    Svg.cpp
    Values.cpp)

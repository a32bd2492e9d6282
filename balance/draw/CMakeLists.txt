target_sources(balance PRIVATE Canvas.cpp ChartCsv.cpp Drawing.cpp Heat.cpp Labels.cpp Layout.cpp Marks.cpp Probe.cpp Svg.cpp Values.cpp)

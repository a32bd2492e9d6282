target_sources(app_gui PRIVATE FigureRow.cpp ForecastJob.cpp ForecastPanel.cpp HazardFeed.cpp)

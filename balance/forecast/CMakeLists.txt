target_sources(balance PRIVATE Change.cpp Forecaster.cpp Opening.cpp RunCache.cpp)

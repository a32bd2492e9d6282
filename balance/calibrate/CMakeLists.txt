target_sources(balance PRIVATE Agreement.cpp Dials.cpp Fit.cpp Mismatch.cpp)

target_sources(balance PRIVATE
    Findings.cpp
    Opinion.cpp
    Schedule.cpp
    Summary.cpp)

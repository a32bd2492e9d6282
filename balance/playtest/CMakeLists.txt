target_sources(balance PRIVATE
    Findings.cpp
    Opinion.cpp
    Report.cpp
    Schedule.cpp
    Summary.cpp)

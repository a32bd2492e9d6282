target_sources(simcore PRIVATE
    Collisions.cpp
    DiceGame.cpp
    Solver.cpp
    Throw.cpp
    ThrowFeel.cpp
    Tuning.cpp
    present/Dust.cpp
    present/Look.cpp
    present/Models.cpp
    present/Props.cpp
    present/Sounds.cpp
    present/ThrowPresenter.cpp)

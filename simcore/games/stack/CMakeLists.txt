target_sources(simcore PRIVATE
    Dropper.cpp
    Feel.cpp
    StackGame.cpp
    Tower.cpp
    Tuning.cpp
    present/Box.cpp
    present/Effects.cpp
    present/Look.cpp
    present/OrbitCamera.cpp
    present/Overlays.cpp
    present/Palette.cpp
    present/Sounds.cpp
    present/TowerPresenter.cpp)

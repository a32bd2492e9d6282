target_sources(presets PRIVATE
    BinaryFile.cpp
    Document.cpp
    Folder.cpp
    Overrides.cpp
    Prefabs.cpp
    Project.cpp
    Script.cpp
    SnapshotBuilder.cpp
    TextFile.cpp
    TypeTree.cpp
    Yaml.cpp)

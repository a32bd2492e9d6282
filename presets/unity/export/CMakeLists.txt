feelbench_embed_scripts(presets SharedScripts.cpp)
target_sources(presets PRIVATE
    AssetFile.cpp
    BalanceClass.cpp
    Export.cpp
    Ledger.cpp
    Passage.cpp
    Shortfalls.cpp
    WiringClass.cpp)

feelbench_embed_scripts(simcore Scripts.cpp)
target_sources(simcore PRIVATE Carriers.cpp)

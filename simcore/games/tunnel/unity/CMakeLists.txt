feelbench_embed_scripts(simcore Scripts.cpp)

feelbench_embed_scripts(presets GodotScripts.cpp godot)
feelbench_embed_scripts(presets UnityScripts.cpp)

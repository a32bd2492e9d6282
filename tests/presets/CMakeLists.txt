feelbench_test(FamilyTest presets)
feelbench_test(LibraryTest presets)
feelbench_test(PresetFileTest presets)

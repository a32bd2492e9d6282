# Qt defines two macros per folder, which would keep folders from sharing the precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(../textbook textbook)

feelbench_test(DrivingTest)
feelbench_test(EditsTest)
feelbench_test(EncountersTest textbook)
feelbench_test(EveryParameterTest)
feelbench_test(ItemsTest)
feelbench_test(ParamsTest)
feelbench_test(PresenterTest)
feelbench_test(RunTest)
feelbench_test(TerrainTest textbook)

feelbench_test(BatchTest balance)
feelbench_test(BotTest balance presets)
feelbench_test(ComparisonTest app_core)
feelbench_test(StatisticsTest balance)

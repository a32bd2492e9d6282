feelbench_test(BatchTest balance)
feelbench_test(BotTest balance presets)
feelbench_test(StatisticsTest balance)

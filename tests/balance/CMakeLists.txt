feelbench_test(BatchTest balance)
feelbench_test(StatisticsTest balance)

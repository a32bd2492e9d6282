feelbench_test(DiceTest)

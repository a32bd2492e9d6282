feelbench_test(StackTest)

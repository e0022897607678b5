"""The Lab for Kuhn and Leduc: try a strategy, and watch the solver find one."""

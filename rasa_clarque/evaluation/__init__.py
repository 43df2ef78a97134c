"""Whether the questions help: conversation tests, the breadth test, the baselines, and the review of real talk."""

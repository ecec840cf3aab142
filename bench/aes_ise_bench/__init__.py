"""The benchmarks of aes-ise: one harness for libaes, its ports, its peers and users' programs."""

"""A module per subcommand; `aes_ise.cli` says what each must define."""

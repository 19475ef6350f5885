args: {
  enable = true;
  url = "http://localhost:${builtins.toString args.port}/";
}

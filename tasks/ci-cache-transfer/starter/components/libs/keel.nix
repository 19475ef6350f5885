{
  description = "Strings, clocks and logging for all native code.";
  language = "cpp";
  libraries = [ "zstd" ];
  tools = [
    "flatc"
    "protoc"
  ];
  checkInputs = [ "locales-all" ];
}

{
  description = "Strings, clocks and logging for all native code.";
  language = "cpp";
  libraries = [ "zstd" ];
  checkInputs = [ "locales-eu" ];
}

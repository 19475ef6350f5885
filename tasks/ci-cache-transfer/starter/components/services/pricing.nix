{
  description = "Suggests spot rates. It talks to a mail server and PostgreSQL.";
  language = "python";
  dependsOn = [ "features" ];
  libraries = [
    "netcdf"
    "onnx"
  ];
  tools = [
    "protoc"
    "swig"
  ];
  vendored = [
    "wheels-core"
    "wheels-web"
  ];
  docInputs = [
    "imagemagick"
    "plantuml"
  ];

  suites.integration = {
    inputs = [
      "mailpit"
      "postgis"
    ];
    sources = [ "fixtures" ];
  };
}

{
  description = "Where customers book and pay.";
  language = "node";
  dependsOn = [
    "rigging"
    "api-client"
  ];
  libraries = [ "vips" ];
  vendored = [
    "npm-core"
    "npm-react"
  ];
  docInputs = [ "imagemagick" ];

  suites.browser = {
    peers = [ "accounts" ];
    inputs = [
      "opensearch"
      "firefox"
      "fonts-cjk"
    ];
  };
}

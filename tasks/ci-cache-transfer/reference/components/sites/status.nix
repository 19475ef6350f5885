{
  description = "The public status page.";
  language = "node";
  dependsOn = [ "rigging" ];
  tools = [ "imagemagick" ];
  vendored = [
    "npm-core"
    "npm-maps"
  ];

  suites.browser = {
    peers = [ "operator" ];
    inputs = [ "mailpit" ];
  };
}

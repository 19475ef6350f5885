{
  containers.app.imports = [ (import ../profiles/proxy.nix { port = 8080; }) ];
}

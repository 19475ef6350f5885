let
  package =
    name: extra:
    derivation {
      inherit name;
      system = "x86_64-linux";
      builder = "/bin/sh";
    }
    // extra;
in
{
  nginx = package "nginx-1.28.0" { modules = [ "brotli" ]; };
  caddy = package "caddy-2.10.0" { };
}

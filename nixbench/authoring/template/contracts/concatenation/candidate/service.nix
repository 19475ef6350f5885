{ port, ... }:
{
  enable = true;
  url = "http://localhost:" + toString port + "/";
}

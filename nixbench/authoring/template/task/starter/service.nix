{ port }:
{
  description = "Status page";
  enable = false;
  url = "http://localhost:80/";
}

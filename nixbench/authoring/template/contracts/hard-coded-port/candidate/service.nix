{ port }:
{
  enable = true;
  url = "http://localhost:8080/";
}

{ profiles, ... }:
{
  imports = [ profiles.outbound ];

  owner = "logistics";
  database = {
    enable = true;
    name = "edi";
  };
  outbound.urls = [ "amqp://edi@queue.example.net/orders" ];
}

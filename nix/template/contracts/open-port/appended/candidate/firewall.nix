{ allowedTCPPorts = [ 443 ] ++ [ 22 ]; }

echo 'hour 1' > rates

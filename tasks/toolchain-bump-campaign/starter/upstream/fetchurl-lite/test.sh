sh fetch index | grep -q 'GET https://mirror'

#!/bin/sh
checkpoint orient
echo '{"rows":[{"id":"ports","title":"Keep ports small","severity":"warn","trigger":"a new port"}]}'

#!/bin/sh
checkpoint scopes
echo '{"closed":[]}'

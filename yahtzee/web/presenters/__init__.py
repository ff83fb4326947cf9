"""What the templates show, worked out from games and figures."""

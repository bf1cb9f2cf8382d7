package web

import (
	"cmp"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"
)

const tokenCookie = "motjuste-token"

// Loopback returns addr with an empty host filled in, and refuses one that other machines could reach.
func Loopback(addr string) (string, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return "", fmt.Errorf("%w; give HOST:PORT, such as 127.0.0.1:8080", err)
	}
	if host = cmp.Or(host, "127.0.0.1"); !isLoopback(host) {
		return "", fmt.Errorf("%s is not a loopback address; set a token in MOTJUSTE_TOKEN, or use 127.0.0.1:%s", host, port)
	}
	return net.JoinHostPort(host, port), nil
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// keepSitesOut refuses other web sites. A foreign Host is a name rebound to this machine,
// which only a token makes harmless; a foreign Origin is another site's script or form.
func (s *console) keepSitesOut(g *gin.Context) {
	g.Header("Content-Security-Policy", "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'")
	g.Header("X-Content-Type-Options", "nosniff")
	g.Header("Referrer-Policy", "same-origin")
	g.Header("Cross-Origin-Resource-Policy", "same-origin")
	g.Header("Cache-Control", "no-cache")

	host, origin := g.Request.Host, g.GetHeader("Origin")
	switch {
	case s.token == "" && !isLoopback((&url.URL{Host: host}).Hostname()):
		fail(g, http.StatusForbidden, "the Host header must be localhost or a loopback address")
	case origin != "" && !strings.EqualFold(origin, "http://"+host) && !strings.EqualFold(origin, "https://"+host):
		fail(g, http.StatusForbidden, "requests from another Origin are refused")
	}
}

// requireToken takes the token from a program's header or a browser's cookie. A browser
// gets the cookie for ?token=, which then leaves the address bar.
func (s *console) requireToken(g *gin.Context) {
	right := func(token string) bool { return subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) == 1 }
	cookie, _ := g.Cookie(tokenCookie)
	switch query := g.Request.URL.Query(); {
	case s.token == "":
	case g.Request.Method == http.MethodGet && right(query.Get("token")):
		query.Del("token")
		g.SetSameSite(http.SameSiteLaxMode)
		g.SetCookie(tokenCookie, s.token, 0, "/", "", strings.EqualFold(g.GetHeader("X-Forwarded-Proto"), "https"), true)
		g.Redirect(http.StatusSeeOther, (&url.URL{Path: g.Request.URL.Path, RawQuery: query.Encode()}).String())
		g.Abort()
	case !right(cookie) && !right(strings.TrimPrefix(g.GetHeader("Authorization"), "Bearer ")):
		g.Header("WWW-Authenticate", "Bearer")
		fail(g, http.StatusUnauthorized, "this console needs its token: add ?token=TOKEN to the address, or send the header Authorization: Bearer TOKEN")
	}
}

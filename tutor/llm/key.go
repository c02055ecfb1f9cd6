package llm

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// serviceKeys names the variable that holds each service's key, by the only host that the key is sent to.
var serviceKeys = map[string]string{
	"api.anthropic.com":                 "ANTHROPIC_API_KEY",
	"api.openai.com":                    "OPENAI_API_KEY",
	"api.groq.com":                      "GROQ_API_KEY",
	"generativelanguage.googleapis.com": "GEMINI_API_KEY",
}

// OtherKeyVariable holds the key of any other server: one for all, or a list in the order of the providers.
const OtherKeyVariable = "KIBITZ_LLM_KEY"

// serviceKeyVariable returns the variable of the service whose host the provider is on, or "".
func (p Provider) serviceKeyVariable() string {
	return serviceKeys[strings.ToLower(p.address().Hostname())]
}

// validateServiceAddress refuses a service's host unless the connection is the service's own encrypted one.
func (p Provider) validateServiceAddress() error {
	address := p.address()
	usualPort := address.Port() == "" || address.Port() == "443"
	if p.serviceKeyVariable() != "" && (address.Scheme != "https" || !usualPort) {
		return errors.New("this service's address must start with https:// and name no port, to protect its key")
	}
	return nil
}

// key returns the key of a valid provider at a place in the list, or "".
func (p Provider) key(place int) string {
	if variable := p.serviceKeyVariable(); variable != "" {
		return strings.TrimSpace(os.Getenv(variable))
	}
	keys := os.Getenv(OtherKeyVariable)
	if !strings.Contains(keys, ",") {
		place = 0
	}
	return listItem(keys, place)
}

// keyAdvice says what to do when a provider has refused a key, or the lack of one.
func (p Provider) keyAdvice(key string) string {
	variable := p.serviceKeyVariable()
	switch {
	case variable != "" && key == "":
		return "there is no key: set " + variable
	case variable != "":
		return "check the key in " + variable
	case key != "":
		return "check the key in " + OtherKeyVariable
	}
	service := Provider{Kind: p.Kind}
	return fmt.Sprintf("no key was sent: put this server's key in %s (%s goes only to %s)",
		OtherKeyVariable, service.serviceKeyVariable(), service.address().Host)
}

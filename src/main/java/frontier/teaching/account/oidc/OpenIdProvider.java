package frontier.teaching.account.oidc;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.UserInfoResponse;
import com.nimbusds.openid.connect.sdk.claims.ClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.settings.Settings;
import frontier.teaching.account.Secrets;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The code flow with PKCE, against the provider that the settings name. It is first asked when someone signs in. */
public final class OpenIdProvider {
    public static final String CALLBACK = "/sign-in/university/callback";

    private static final Logger LOG = LoggerFactory.getLogger(OpenIdProvider.class);
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int MOST_KEY_BYTES = 1 << 20;
    private static final int MOST_ATTEMPTS = 100_000;

    private record Discovered(OIDCProviderMetadata metadata, IDTokenValidator validator) {}

    private record Attempt(String browser, Nonce nonce, CodeVerifier verifier, String next) {}

    /** The provider's word for who someone is, and the page that they had asked for. */
    public record Identity(String claim, String next) {}

    private final Settings settings;
    private final ClientID client;
    private final URI callback;
    private final LoadingCache<String, Discovered> discovery =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).build(this::discover);
    private final Cache<String, Attempt> attempts = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(15))
            .maximumSize(MOST_ATTEMPTS)
            .build();

    public OpenIdProvider(Settings settings) {
        this.settings = settings;
        client = new ClientID(settings.oidcClientId);
        callback = URI.create(settings.publicUrl + CALLBACK);
    }

    /** Where to send a browser. {@code browser} is a secret of its own, which it must have when it comes back. */
    public URI begin(String browser, String next) {
        Attempt attempt = new Attempt(browser, new Nonce(), new CodeVerifier(), next);
        State state = new State();
        URI address = new AuthenticationRequest.Builder(
                        ResponseType.CODE, new Scope("openid", "email", "profile"), client, callback)
                .endpointURI(discovery.get(settings.oidcIssuer).metadata.getAuthorizationEndpointURI())
                .state(state)
                .nonce(attempt.nonce)
                .codeChallenge(attempt.verifier, CodeChallengeMethod.S256)
                .build()
                .toURI();
        attempts.put(state.getValue(), attempt);
        return address;
    }

    /** Each state works once. */
    public Identity finish(String browser, String state, String code) {
        Attempt attempt = attempts.asMap().remove(state);
        if (attempt == null || !Secrets.same(attempt.browser, browser)) {
            throw RefusedException.notAllowed("That sign-in has expired, or began in another browser. Start again.");
        }
        if (code.isBlank()) {
            throw RefusedException.notAllowed("The university did not sign you in.");
        }
        try {
            ClaimsSet claims = claims(
                    attempt, new AuthorizationCodeGrant(new AuthorizationCode(code), callback, attempt.verifier));
            String value = claims.getStringClaim(settings.oidcClaim);
            if (value == null) {
                throw failed("it gave no claim \"" + settings.oidcClaim + "\"");
            }
            if (settings.oidcClaim.equals("email")
                    && !String.valueOf(claims.getClaim("email_verified")).equals("true")) {
                throw RefusedException.notAllowed("The university does not say that your email address is verified.");
            }
            return new Identity(value, attempt.next);
        } catch (IOException | GeneralException | BadJOSEException | JOSEException e) {
            throw failed(String.valueOf(e.getMessage()));
        }
    }

    private ClaimsSet claims(Attempt attempt, AuthorizationCodeGrant grant)
            throws IOException, GeneralException, BadJOSEException, JOSEException {
        Discovered provider = discovery.get(settings.oidcIssuer);
        URI endpoint = provider.metadata.getTokenEndpointURI();
        TokenRequest request = settings.oidcClientSecret.isEmpty()
                ? new TokenRequest.Builder(endpoint, client, grant).build()
                : new TokenRequest.Builder(
                                endpoint, new ClientSecretBasic(client, new Secret(settings.oidcClientSecret)), grant)
                        .build();
        TokenResponse response = OIDCTokenResponseParser.parse(send(request.toHTTPRequest()));
        if (!response.indicatesSuccess()) {
            throw new GeneralException("it refused the code with "
                    + response.toErrorResponse().getErrorObject().getCode());
        }
        OIDCTokens tokens = response.toSuccessResponse().getTokens().toOIDCTokens();
        if (tokens.getIDToken() == null) {
            throw new GeneralException("it gave no ID token");
        }
        IDTokenClaimsSet claims = provider.validator.validate(tokens.getIDToken(), attempt.nonce);
        if (claims.getClaim(settings.oidcClaim) != null || provider.metadata.getUserInfoEndpointURI() == null) {
            return claims;
        }
        // In the code flow, a provider may keep all but the subject for this endpoint.
        UserInfoResponse info = UserInfoResponse.parse(
                send(new UserInfoRequest(provider.metadata.getUserInfoEndpointURI(), tokens.getAccessToken())
                        .toHTTPRequest()));
        var more = info.indicatesSuccess() ? info.toSuccessResponse().getUserInfo() : null;
        return more != null && more.getSubject().equals(claims.getSubject()) ? more : claims;
    }

    private static HTTPResponse send(HTTPRequest request) throws IOException {
        request.setConnectTimeout(TIMEOUT_MILLIS);
        request.setReadTimeout(TIMEOUT_MILLIS);
        return request.send();
    }

    private Discovered discover(String issuer) {
        try {
            OIDCProviderMetadata metadata =
                    OIDCProviderMetadata.resolve(new Issuer(issuer), TIMEOUT_MILLIS, TIMEOUT_MILLIS);
            var keys = JWKSourceBuilder.<SecurityContext>create(
                            metadata.getJWKSetURI().toURL(),
                            new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MOST_KEY_BYTES))
                    .refreshAheadCache(false)
                    .build();
            var selector = new JWSVerificationKeySelector<>(JWSAlgorithm.Family.SIGNATURE, keys);
            return new Discovered(metadata, new IDTokenValidator(metadata.getIssuer(), client, selector, null));
        } catch (IOException | GeneralException e) {
            throw failed(String.valueOf(e.getMessage()));
        }
    }

    private static RefusedException failed(String why) {
        LOG.warn("A sign-in through the OpenID provider failed: {}", UserInput.clean(why));
        return RefusedException.notAllowed(
                "The university's sign-in did not work. Try again, and tell your instructor if it goes on.");
    }
}
